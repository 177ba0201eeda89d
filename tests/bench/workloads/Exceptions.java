class Exceptions {
    /* @Test(300000) */
    static int run(int size) {
        int total = 0;
        for (int i = 0; i < size; i++) {
            try {
                total += Integer.parseInt(i % 2 == 0 ? "12" : "twelve");
            } catch (NumberFormatException exception) {
                total += exception.getMessage().length();
            }
        }
        return total;
    }
}
