import java.util.*;

public class StandardInput {
    public static void main(String[] arguments) {
        Scanner scanner = new Scanner(System.in);
        System.out.println(scanner.nextInt() + "[" + scanner.nextLine() + "]");
        System.out.println(scanner.nextLine());
        try {
            scanner.nextInt();
        } catch (InputMismatchException error) {
            System.out.println(error.getMessage() + " " + scanner.nextLine());
        }
        while (scanner.hasNextDouble()) System.out.println(scanner.nextDouble());
        System.out.println(scanner.next() + scanner.hasNext() + scanner.hasNextLine());
        scanner.close();
        try {
            new Scanner(System.in).nextLine();
        } catch (NoSuchElementException error) {
            System.out.println(error.getMessage());
        }
        try {
            scanner.next();
        } catch (IllegalStateException error) {
            System.out.println(error.getMessage());
        }
    }
}
