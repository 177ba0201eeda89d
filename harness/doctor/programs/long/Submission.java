class LongTest {
    static int mix(int rounds) {
        int[] cells = new int[64];
        for (int i = 0; i < rounds; i++) cells[i & 63] = cells[i * 7 & 63] * 31 + i;
        return cells[0];
    }
}
