class RecursiveWildcards {
    class Pool<P extends Pool<P, K, W>, K, W extends Worker<K, P>> {
        void drop(K key) {}
    }
    class Worker<K, P extends Pool<? extends P, K, ? extends Worker<K, P>>> {
        void stop(P pool, K key) { pool.drop(key); }
    }

    interface Chain<S extends Chain<? extends S>> { S next(); }
    void follow(Chain<?> chain) {
        var last = chain.next().next().next();
    }

    class Cell<T extends Number> {}
    Cell<Number> narrow(Cell<? super Number> cell) { return cell; }
}
