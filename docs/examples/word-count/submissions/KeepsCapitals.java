import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("File: ");
        BufferedReader reader = new BufferedReader(new FileReader(keyboard.nextLine()));
        TreeMap<String, Integer> map = new TreeMap<>();
        String line;
        while ((line = reader.readLine()) != null) {
            for (String word : line.split(" ")) {
                if (!word.isEmpty()) map.put(word, map.getOrDefault(word, 0) + 1);
            }
        }
        for (String word : map.keySet()) {
            System.out.println(word + ": " + map.get(word));
        }
    }
}
