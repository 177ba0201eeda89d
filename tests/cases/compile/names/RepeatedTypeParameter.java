class A<T, T> {}
