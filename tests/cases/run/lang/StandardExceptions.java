public class StandardExceptions {
    public static void main(String[] args) {
        Throwable cause = new ArithmeticException("inner");
        System.out.println(new RuntimeException(cause) + " | "
                + new IllegalStateException("outer", cause).getCause() + " | " + new Exception());
        System.out.println(new IndexOutOfBoundsException(3) + " | " + new ArrayIndexOutOfBoundsException(3)
                + " | " + new StringIndexOutOfBoundsException(3));
        System.out.println(new AssertionError(1.5) + " | " + new AssertionError(cause).getCause());
        System.out.println(new ExceptionInInitializerError(cause) + " | "
                + new ExceptionInInitializerError(cause).getException());
        Throwable[] samples = {
                new NumberFormatException(), new StackOverflowError(), new InterruptedException()};
        for (Throwable sample : samples) {
            System.out.println((sample instanceof IllegalArgumentException) + " "
                    + (sample instanceof VirtualMachineError) + " " + (sample instanceof Exception));
        }
    }
}
