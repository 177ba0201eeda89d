class A<T extends Runnable & Number> {}
