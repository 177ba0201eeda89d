import java.util.regex.*;

class Patterns {
    /* @Test(50000) */
    static int run(int size) {
        Pattern address = Pattern.compile("(\\w+)@(\\w+)\\.org");
        int total = 0;
        for (int i = 0; i < size; i++) {
            String line = "Write to user" + i + "@example.org,  or to staff@site" + i % 9 + ".org today";
            for (Matcher matcher = address.matcher(line); matcher.find();) total += matcher.group(1).length();
            total += line.replaceAll("[^a-z]", "").length() + line.split("\\s+").length;
            if (line.matches(".*7@.*")) total++;
        }
        return total;
    }
}
