public class WholeNumbers {
    public static void main(String[] args) {
        System.out.println(Integer.parseInt("-2147483648") + " " + Integer.parseInt("+7") + " "
                + Integer.parseInt("-Ff", 16) + " " + Long.parseLong("9223372036854775807"));
        System.out.println(Integer.decode("0x1F") + " " + Integer.decode("-010") + " "
                + Integer.parseUnsignedInt("4294967295") + " " + Byte.parseByte("-128"));
        System.out.println(Integer.toBinaryString(-5) + " " + Integer.toHexString(255) + " "
                + Integer.toString(-35, 36) + " " + Long.toOctalString(-1) + " " + Long.toUnsignedString(-1));
        System.out.println(Integer.bitCount(-1) + " " + Integer.highestOneBit(100) + " "
                + Integer.numberOfLeadingZeros(0) + " " + Long.numberOfTrailingZeros(0));
        System.out.println(Integer.reverse(6) + " " + Integer.reverseBytes(258) + " "
                + Integer.rotateRight(3, 1) + " " + Long.divideUnsigned(-1, 7));
        for (String text : new String[] {"", " 1", "1.0", "-", "2147483648", null})
            printFailure(() -> Integer.parseInt(text));
        printFailure(() -> Integer.parseInt("2", 2));
        printFailure(() -> Integer.parseInt("1", 37));
        printFailure(() -> Long.parseLong("9223372036854775808"));
        printFailure(() -> Byte.parseByte("128"));
        printFailure(() -> Integer.parseUnsignedInt("-1"));
    }

    static void printFailure(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException failure) {
            System.out.println(failure);
        }
    }
}
