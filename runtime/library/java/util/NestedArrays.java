package java.util;

/** The deep methods of Arrays, on values that may be arrays of any type. */
final class NestedArrays {
    private NestedArrays() {}

    static boolean equal(Object first, Object second) {
        if (first == second) return true;
        if (first instanceof Object[] left && second instanceof Object[] right) {
            return Arrays.equals(left, right, (one, other) -> equal(one, other) ? 0 : 1);
        }
        if (first instanceof int[] left && second instanceof int[] right) return Arrays.equals(left, right);
        if (first instanceof long[] left && second instanceof long[] right) return Arrays.equals(left, right);
        if (first instanceof short[] left && second instanceof short[] right)
            return Arrays.equals(left, right);
        if (first instanceof char[] left && second instanceof char[] right) return Arrays.equals(left, right);
        if (first instanceof byte[] left && second instanceof byte[] right) return Arrays.equals(left, right);
        if (first instanceof float[] left && second instanceof float[] right)
            return Arrays.equals(left, right);
        if (first instanceof double[] left && second instanceof double[] right)
            return Arrays.equals(left, right);
        if (first instanceof boolean[] left && second instanceof boolean[] right)
            return Arrays.equals(left, right);
        return first != null && first.equals(second);
    }

    static int hash(Object value) {
        if (value instanceof int[] array) return Arrays.hashCode(array);
        if (value instanceof long[] array) return Arrays.hashCode(array);
        if (value instanceof short[] array) return Arrays.hashCode(array);
        if (value instanceof char[] array) return Arrays.hashCode(array);
        if (value instanceof byte[] array) return Arrays.hashCode(array);
        if (value instanceof float[] array) return Arrays.hashCode(array);
        if (value instanceof double[] array) return Arrays.hashCode(array);
        if (value instanceof boolean[] array) return Arrays.hashCode(array);
        if (!(value instanceof Object[] array)) return Objects.hashCode(value);
        int hash = 1;
        for (Object element : array) hash = 31 * hash + hash(element);
        return hash;
    }

    static String text(Object value, List<Object> enclosing) {
        if (value instanceof int[] array) return Arrays.toString(array);
        if (value instanceof long[] array) return Arrays.toString(array);
        if (value instanceof short[] array) return Arrays.toString(array);
        if (value instanceof char[] array) return Arrays.toString(array);
        if (value instanceof byte[] array) return Arrays.toString(array);
        if (value instanceof float[] array) return Arrays.toString(array);
        if (value instanceof double[] array) return Arrays.toString(array);
        if (value instanceof boolean[] array) return Arrays.toString(array);
        if (!(value instanceof Object[] array)) return String.valueOf(value);
        if (enclosing.contains(array)) return "[...]";
        enclosing.add(array);
        String result =
                Arrays.bracket(array.length, (out, index) -> out.append(text(array[index], enclosing)));
        enclosing.removeLast();
        return result;
    }
}
