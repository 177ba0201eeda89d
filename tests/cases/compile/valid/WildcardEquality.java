class A<T> {
    boolean f(A<?> a, A<? extends T> b, Class<? extends Number> c, T t, String s) {
        return a == this && b == this && getClass() == a.getClass() && c == Integer.class && t == s;
    }
}
