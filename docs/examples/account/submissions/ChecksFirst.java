public class Account {
    private int cents;

    public int balance() {
        return cents;
    }

    public void deposit(int amount) {
        if (amount <= 0) throw new IllegalArgumentException();
        cents += amount;
    }

    public void transfer(Account to, int amount) {
        if (amount > cents) throw new IllegalStateException();
        to.deposit(amount);
        cents -= amount;
    }
}
