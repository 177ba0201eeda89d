/*
A bank account that is never overdrawn.

@Scenario("deposits add up") {
    Account account = new Account();
    account.deposit(30);
    account.deposit(1);
    account.balance();
    account.deposit(0);
    account.deposit(-1);
}
@Scenario("a transfer moves money") {
    Account payer = new Account(), payee = new Account();
    payer.deposit(50);
    payer.transfer(payee, 20);
    payer.balance();
    payee.balance();
    payer.transfer(payee, 30);
}
@Scenario("a refused transfer changes nothing") {
    Account payer = new Account(), payee = new Account();
    payer.transfer(payee, 20);
    payer.balance();
    payee.balance();
} @Hidden @Hint("Check first, and only then change a balance.")
*/
public class Account {
    private int balance;

    public int balance() {
        return balance;
    }

    public void deposit(int amount) {
        if (amount <= 0) throw new IllegalArgumentException("the amount must be positive");
        balance += amount;
    }

    public void transfer(Account payee, int amount) {
        if (amount > balance) throw new IllegalStateException("not enough money");
        payee.deposit(amount);
        balance -= amount;
    }
}
