class Tally {
    int total;

    void add(int amount) {
        if (amount < 0) throw new IllegalArgumentException();
        total = amount;
    }
}
