static String puzzle(String word) {
    if (word == null || word.length() != 5) return "Go away.";
    if (word.charAt(0) != word.charAt(4) || word.charAt(1) != word.charAt(3)) return "Not from both sides.";
    if (word.charAt(1) != 'a') return "Cold.";
    if (word.charAt(0) - word.charAt(1) != 10) return "Warmer.";
    if (word.charAt(2) + word.charAt(0) != 228) return "Hot!";
    System.out.println("The gate swings open.");
    return "Welcome aboard.";
}
