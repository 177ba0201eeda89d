static void puzzle(int x, int y) {
    SmallSet set = new SmallSet();
    set.add(x);
    set.add(y);
    assert set.contains(x) : "the set forgot " + x;
    assert set.contains(y) : "the set forgot " + y;
}

class SmallSet {
    private final int[] values = new int[13];
    private final boolean[] taken = new boolean[13];

    void add(int value) {
        int slot = home(value);
        if (taken[slot] && values[slot] != value) slot = (slot + 1) % 13;
        values[slot] = value;
        taken[slot] = true;
    }

    boolean contains(int value) {
        for (int slot = home(value); taken[slot]; slot++) {
            if (values[slot] == value) return true;
            if (slot == 12) break;
        }
        return false;
    }

    private int home(int value) {
        return Math.floorMod(value, 13);
    }
}
