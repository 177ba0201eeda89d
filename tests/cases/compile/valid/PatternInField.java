class A {
    static Object o = 1;
    static boolean b = o instanceof Integer i && i > 0;
    boolean c = o instanceof String s ? s.isEmpty() : false;
}
