class Tag {
    final int id;
    { System.out.println(id); }
    Tag() {
        id = 1;
        super();
    }
    static class Late {
        final int id;
        Late() {
            new Object() {
                int later() { return id; }
            };
            id = 1;
        }
    }
    void retry() {
        final int count;
        try {
            if (false) {
                count = 1;
                throw new Error();
            }
        } catch (RuntimeException failure) {
            count = 2;
        }
    }
}
