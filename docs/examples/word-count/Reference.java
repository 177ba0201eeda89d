import java.io.*;
import java.util.*;

public class WordCount {
    /*
    Ask for a file's name, then list its words in lower case and in order, each with its count.

    @Test() @Input("verse.txt\n") @File("verse.txt", "to be or\nnot to be\n")
    @Test() @Input("mixed.txt\n") @File("mixed.txt", "The cat\n\nthe END\n") @Hint("Capitals make no difference.")
    */
    public static void main(String[] arguments) throws IOException {
        System.out.print("File: ");
        Scanner words = new Scanner(new File(new Scanner(System.in).nextLine()));
        Map<String, Integer> counts = new TreeMap<>();
        while (words.hasNext()) counts.merge(words.next().toLowerCase(), 1, Integer::sum);
        counts.forEach((word, count) -> System.out.println(word + ": " + count));
    }
}
