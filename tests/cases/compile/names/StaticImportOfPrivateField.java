package shop;
import static shop.Till.cash;
class Till {
    private static int cash;
}
