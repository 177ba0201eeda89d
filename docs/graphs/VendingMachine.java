public class VendingMachine {
    /** What comes out for a button and the coins put in, with so many drinks and dimes in stock. */
    static String vend(char button, int quarters, int dimes, int drinks, int spareDimes) {
        if (quarters < 0 || quarters > 8 || dimes < 0 || dimes > 20) {
            return "jammed";
        }
        int paid = 25 * quarters + 10 * dimes;
        int price;
        switch (button) {
            case 'W':
                price = 50;
                break;
            case 'C':
            case 'T':
                price = 75;
                break;
            case 'J':
                price = 120;
                break;
            default:
                return paid > 0 ? "refund " + paid : "choose a drink";
        }
        if (drinks <= 0) {
            return "sold out, refund " + paid;
        }
        if (paid < price) {
            return "insert " + (price - paid);
        }
        int change = paid - price;
        int quartersBack = change / 25;
        if (change % 25 % 10 != 0 && quartersBack > 0) {
            quartersBack--;
        }
        int rest = change - 25 * quartersBack;
        if (rest % 10 != 0 || rest > 0 && rest / 10 > spareDimes + (long) dimes) {
            return "exact change only, refund " + paid;
        }
        if (change == 0) {
            return "drink";
        }
        return "drink, " + quartersBack + " quarters, " + rest / 10 + " dimes";
    }
}
