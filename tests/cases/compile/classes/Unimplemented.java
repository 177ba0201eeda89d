class A implements Runnable {}
