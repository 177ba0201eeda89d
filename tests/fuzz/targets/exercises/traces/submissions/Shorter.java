class Traces {
    static long mix(int small, long large, double real, String text, int[] values) {
        long sum = small <= 3 ? (-large - 1) / (small | 1) : large << small;
        if (Math.floor(real) > Math.sqrt(real) || (float) real == -small) sum += (byte) small;
        for (int value : values) sum ^= value % 3 != 0 ? text.length() : values[0];
        return text.indexOf('b') == 0 ? sum : sum + sum;
    }
}
