class A<T extends Number> {
    A<? extends String> a;
}
