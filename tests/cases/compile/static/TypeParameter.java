class A<T> {
    static T t;
}
