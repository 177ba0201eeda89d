class A<T extends Number> {
    A<String> a;
}
