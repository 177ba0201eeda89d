class A {
    System.out.println("a");
}
