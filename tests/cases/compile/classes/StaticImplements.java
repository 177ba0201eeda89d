class A {
    public static void run() {}
}
abstract class B extends A implements Runnable {}
