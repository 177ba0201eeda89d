public class Zodiac {
    /** The sign of a day in spring: 1 for Aries, 2 for Taurus, 3 for Gemini, and otherwise 4. */
    static int sign(int month, int day) {
        int sign;
        if (month == 3 && day >= 21 || month == 4 && day <= 19) {
            sign = 1;
        } else if (month == 4 || month == 5 && day <= 20) {
            sign = 2;
        } else if (month == 5 || month == 6 && day <= 20) {
            sign = 3;
        } else {
            sign = 4;
        }
        return sign;
    }
}
