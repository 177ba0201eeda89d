public class Characters {
    public static void main(String[] args) {
        for (char character : "aZ7 _\t\u00e9\u00df\u0416\u0663\u00a0".toCharArray()) {
            System.out.println((int) character + " " + Character.getType(character) + " "
                    + Character.isLetter(character) + " " + Character.isDigit(character) + " "
                    + Character.isWhitespace(character) + " " + Character.isUpperCase(character) + " "
                    + Character.isJavaIdentifierPart(character));
            System.out.println((int) Character.toUpperCase(character) + " "
                    + (int) Character.toLowerCase(character) + " " + Character.getNumericValue(character)
                    + " " + Character.digit(character, 16));
        }
        System.out.println(Character.forDigit(11, 16) + " " + (int) Character.forDigit(11, 10) + " "
                + Character.toChars(0x1f600).length);
        printFailure(() -> Character.toChars(-1));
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
