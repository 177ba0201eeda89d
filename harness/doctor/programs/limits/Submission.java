class Limits {
    static int endless() {
        int i = 0;
        while (i < 10) i *= 2;
        return 0;
    }

    static int slow(int n) {
        int count = 0;
        while (count < n) count++;
        return count;
    }

    static int depth;

    static void descend() {
        depth++;
        descend();
    }

    static int deep() {
        try {
            descend();
        } catch (StackOverflowError error) {
            return depth;
        }
        return 0;
    }

    static boolean refused() {
        try {
            return new byte[300 << 20].length == 0;
        } catch (OutOfMemoryError error) {
            return true;
        }
    }

    static int prints() {
        for (int i = 0; i < 2000; i++) System.out.println("x".repeat(1000));
        return 0;
    }
}
