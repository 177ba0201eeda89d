public class CaptureAssignedInArguments {
    CaptureAssignedInArguments(String unused) {}

    public static void main(String[] args) {
        final String word;
        new CaptureAssignedInArguments(word = "seven") {
            { System.out.println(word); }
        };
    }
}
