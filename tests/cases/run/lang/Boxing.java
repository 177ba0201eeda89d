public class Boxing {
    public static void main(String[] args) {
        for (int value : new int[] {-129, -128, 127, 128}) {
            System.out.println((Integer.valueOf(value) == Integer.valueOf(value)) + " "
                    + (Long.valueOf(value) == Long.valueOf(value)));
            System.out.println((Short.valueOf((short) value) == Short.valueOf((short) value)) + " "
                    + (Character.valueOf((char) value) == Character.valueOf((char) value)));
        }
        System.out.println(
                (Double.valueOf(1) == Double.valueOf(1)) + " " + (Boolean.valueOf("TRUE") == Boolean.TRUE));
        System.out.println(Integer.valueOf(1).equals(1L) + " " + Double.valueOf(0.0).equals(-0.0) + " "
                + Double.valueOf(Double.NaN).equals(Double.NaN));
        System.out.println(Long.hashCode(-5L << 33) + " " + Double.hashCode(1.5) + " " + Float.hashCode(1.5f)
                + " " + Boolean.hashCode(true));
        System.out.println(Integer.compare(3, 9) + " " + Short.compare((short) 3, (short) 9) + " "
                + Character.compare('a', 'd') + " " + Double.compare(-0.0, 0.0));
        Number number = 300.7;
        System.out.println(number.intValue() + " " + number.byteValue() + " " + number.floatValue());
    }
}
