// Every primitive conversion, of a value in each kind of place. libtcc treats operands in memory differently.
public class Conversions {
    byte byteField;
    static byte byteStatic;
    short shortField;
    static short shortStatic;
    char charField;
    static char charStatic;
    int intField;
    static int intStatic;
    long longField;
    static long longStatic;
    float floatField;
    static float floatStatic;
    double doubleField;
    static double doubleStatic;

    static void fromByte(byte local) {
        byte[] array = {local};
        Conversions object = new Conversions();
        object.byteField = byteStatic = local;
        System.out.println((long) (byte) local + " " + (byte) array[0] + " " + (long) (byte) object.byteField + " " + (byte) byteStatic + " " + (long) (byte) +array[0]);
        System.out.println((long) (short) local + " " + (short) array[0] + " " + (long) (short) object.byteField + " " + (short) byteStatic + " " + (long) (short) +array[0]);
        System.out.println((long) (char) local + " " + (int) (char) array[0] + " " + (long) (char) object.byteField + " " + (int) (char) byteStatic + " " + (long) (char) +array[0]);
        System.out.println((long) (int) local + " " + (int) array[0] + " " + (long) (int) object.byteField + " " + (int) byteStatic + " " + (long) (int) +array[0]);
        System.out.println((long) (long) local + " " + (long) array[0] + " " + (long) (long) object.byteField + " " + (long) byteStatic + " " + (long) (long) +array[0]);
        System.out.println((float) local + " " + (float) array[0] + " " + (float) object.byteField + " " + (float) byteStatic + " " + (float) +array[0]);
        System.out.println((double) local + " " + (double) array[0] + " " + (double) object.byteField + " " + (double) byteStatic + " " + (double) +array[0]);
    }

    static void fromShort(short local) {
        short[] array = {local};
        Conversions object = new Conversions();
        object.shortField = shortStatic = local;
        System.out.println((long) (byte) local + " " + (byte) array[0] + " " + (long) (byte) object.shortField + " " + (byte) shortStatic + " " + (long) (byte) +array[0]);
        System.out.println((long) (short) local + " " + (short) array[0] + " " + (long) (short) object.shortField + " " + (short) shortStatic + " " + (long) (short) +array[0]);
        System.out.println((long) (char) local + " " + (int) (char) array[0] + " " + (long) (char) object.shortField + " " + (int) (char) shortStatic + " " + (long) (char) +array[0]);
        System.out.println((long) (int) local + " " + (int) array[0] + " " + (long) (int) object.shortField + " " + (int) shortStatic + " " + (long) (int) +array[0]);
        System.out.println((long) (long) local + " " + (long) array[0] + " " + (long) (long) object.shortField + " " + (long) shortStatic + " " + (long) (long) +array[0]);
        System.out.println((float) local + " " + (float) array[0] + " " + (float) object.shortField + " " + (float) shortStatic + " " + (float) +array[0]);
        System.out.println((double) local + " " + (double) array[0] + " " + (double) object.shortField + " " + (double) shortStatic + " " + (double) +array[0]);
    }

    static void fromChar(char local) {
        char[] array = {local};
        Conversions object = new Conversions();
        object.charField = charStatic = local;
        System.out.println((long) (byte) local + " " + (byte) array[0] + " " + (long) (byte) object.charField + " " + (byte) charStatic + " " + (long) (byte) +array[0]);
        System.out.println((long) (short) local + " " + (short) array[0] + " " + (long) (short) object.charField + " " + (short) charStatic + " " + (long) (short) +array[0]);
        System.out.println((long) (char) local + " " + (int) (char) array[0] + " " + (long) (char) object.charField + " " + (int) (char) charStatic + " " + (long) (char) +array[0]);
        System.out.println((long) (int) local + " " + (int) array[0] + " " + (long) (int) object.charField + " " + (int) charStatic + " " + (long) (int) +array[0]);
        System.out.println((long) (long) local + " " + (long) array[0] + " " + (long) (long) object.charField + " " + (long) charStatic + " " + (long) (long) +array[0]);
        System.out.println((float) local + " " + (float) array[0] + " " + (float) object.charField + " " + (float) charStatic + " " + (float) +array[0]);
        System.out.println((double) local + " " + (double) array[0] + " " + (double) object.charField + " " + (double) charStatic + " " + (double) +array[0]);
    }

    static void fromInt(int local) {
        int[] array = {local};
        Conversions object = new Conversions();
        object.intField = intStatic = local;
        System.out.println((long) (byte) local + " " + (byte) array[0] + " " + (long) (byte) object.intField + " " + (byte) intStatic + " " + (long) (byte) +array[0]);
        System.out.println((long) (short) local + " " + (short) array[0] + " " + (long) (short) object.intField + " " + (short) intStatic + " " + (long) (short) +array[0]);
        System.out.println((long) (char) local + " " + (int) (char) array[0] + " " + (long) (char) object.intField + " " + (int) (char) intStatic + " " + (long) (char) +array[0]);
        System.out.println((long) (int) local + " " + (int) array[0] + " " + (long) (int) object.intField + " " + (int) intStatic + " " + (long) (int) +array[0]);
        System.out.println((long) (long) local + " " + (long) array[0] + " " + (long) (long) object.intField + " " + (long) intStatic + " " + (long) (long) +array[0]);
        System.out.println((float) local + " " + (float) array[0] + " " + (float) object.intField + " " + (float) intStatic + " " + (float) +array[0]);
        System.out.println((double) local + " " + (double) array[0] + " " + (double) object.intField + " " + (double) intStatic + " " + (double) +array[0]);
    }

    static void fromLong(long local) {
        long[] array = {local};
        Conversions object = new Conversions();
        object.longField = longStatic = local;
        System.out.println((long) (byte) local + " " + (byte) array[0] + " " + (long) (byte) object.longField + " " + (byte) longStatic + " " + (long) (byte) +array[0]);
        System.out.println((long) (short) local + " " + (short) array[0] + " " + (long) (short) object.longField + " " + (short) longStatic + " " + (long) (short) +array[0]);
        System.out.println((long) (char) local + " " + (int) (char) array[0] + " " + (long) (char) object.longField + " " + (int) (char) longStatic + " " + (long) (char) +array[0]);
        System.out.println((long) (int) local + " " + (int) array[0] + " " + (long) (int) object.longField + " " + (int) longStatic + " " + (long) (int) +array[0]);
        System.out.println((long) (long) local + " " + (long) array[0] + " " + (long) (long) object.longField + " " + (long) longStatic + " " + (long) (long) +array[0]);
        System.out.println((float) local + " " + (float) array[0] + " " + (float) object.longField + " " + (float) longStatic + " " + (float) +array[0]);
        System.out.println((double) local + " " + (double) array[0] + " " + (double) object.longField + " " + (double) longStatic + " " + (double) +array[0]);
    }

    static void fromFloat(float local) {
        float[] array = {local};
        Conversions object = new Conversions();
        object.floatField = floatStatic = local;
        System.out.println((long) (byte) local + " " + (byte) array[0] + " " + (long) (byte) object.floatField + " " + (byte) floatStatic + " " + (long) (byte) +array[0]);
        System.out.println((long) (short) local + " " + (short) array[0] + " " + (long) (short) object.floatField + " " + (short) floatStatic + " " + (long) (short) +array[0]);
        System.out.println((long) (char) local + " " + (int) (char) array[0] + " " + (long) (char) object.floatField + " " + (int) (char) floatStatic + " " + (long) (char) +array[0]);
        System.out.println((long) (int) local + " " + (int) array[0] + " " + (long) (int) object.floatField + " " + (int) floatStatic + " " + (long) (int) +array[0]);
        System.out.println((long) (long) local + " " + (long) array[0] + " " + (long) (long) object.floatField + " " + (long) floatStatic + " " + (long) (long) +array[0]);
        System.out.println((float) local + " " + (float) array[0] + " " + (float) object.floatField + " " + (float) floatStatic + " " + (float) +array[0]);
        System.out.println((double) local + " " + (double) array[0] + " " + (double) object.floatField + " " + (double) floatStatic + " " + (double) +array[0]);
    }

    static void fromDouble(double local) {
        double[] array = {local};
        Conversions object = new Conversions();
        object.doubleField = doubleStatic = local;
        System.out.println((long) (byte) local + " " + (byte) array[0] + " " + (long) (byte) object.doubleField + " " + (byte) doubleStatic + " " + (long) (byte) +array[0]);
        System.out.println((long) (short) local + " " + (short) array[0] + " " + (long) (short) object.doubleField + " " + (short) doubleStatic + " " + (long) (short) +array[0]);
        System.out.println((long) (char) local + " " + (int) (char) array[0] + " " + (long) (char) object.doubleField + " " + (int) (char) doubleStatic + " " + (long) (char) +array[0]);
        System.out.println((long) (int) local + " " + (int) array[0] + " " + (long) (int) object.doubleField + " " + (int) doubleStatic + " " + (long) (int) +array[0]);
        System.out.println((long) (long) local + " " + (long) array[0] + " " + (long) (long) object.doubleField + " " + (long) doubleStatic + " " + (long) (long) +array[0]);
        System.out.println((float) local + " " + (float) array[0] + " " + (float) object.doubleField + " " + (float) doubleStatic + " " + (float) +array[0]);
        System.out.println((double) local + " " + (double) array[0] + " " + (double) object.doubleField + " " + (double) doubleStatic + " " + (double) +array[0]);
    }

    public static void main(String[] arguments) {
        for (long value : new long[] {-1, 200, -40000, 0x1_8000_80F0L}) {
            fromByte((byte) value);
            fromShort((short) value);
            fromChar((char) value);
            fromInt((int) value);
            fromLong((long) value);
            fromFloat((float) value);
            fromDouble((double) value);
        }
    }
}
