public class Boxing {
    public static void main(String[] arguments) {
        Integer small = 127, same = 127, large = 128, other = 128;
        Long big = 127L;
        Character letter = 97;
        Byte tiny = 1;
        Double real = 1.0, twin = 1.0;
        System.out.println((small == same) + " " + (large == other) + (large == 128) + (large <= other) + big.equals(127) + (real == twin));
        letter++;
        tiny++;
        large += 1;
        real /= 4;
        Object chosen = small > 0 ? small : real, kept = small > 0 ? 'a' : 0, widened = small > 0 ? 'a' : arguments.length;
        System.out.println(letter + " " + tiny + large + other + real + chosen + kept + widened);
        Integer nothing = null;
        System.out.println((small > 0 ? nothing : other) + " " + (small < 0 ? 1 : null) + (long) small + (int) (Object) small + (double) letter);
        String text = "ab", part = "a";
        final String fixed = "a";
        System.out.println((text == fixed + "b") + " " + (text == part + "b") + (text == (part + "b").intern()));
        Object joined = "x";
        joined += "y";
        StringBuilder builder = new StringBuilder("1");
        System.out.println(joined + " " + builder + builder.append("2") + null + 'c');
    }
}
