class A {
    Object f() throws Exception {
        return new Object() {
            {
                if (true) throw new Exception();
            }
        };
    }
}
