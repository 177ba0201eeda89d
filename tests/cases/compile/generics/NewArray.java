class A<T> {
    T[] t = new T[1];
}
