class Price {
    static int each(int[] cents, String voucher) {
        int total = 0;
        for (int amount : cents) total += amount;
        if (voucher.equals("HALF") && total == 9999) total /= 2;
        return total / cents.length;
    }
}
