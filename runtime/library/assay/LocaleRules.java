package assay;

import java.util.Locale;

/** Which locales write numbers as the library does. */
public final class LocaleRules {
    private LocaleRules() {}

    /** Null, which asks for no localisation, is accepted too. */
    public static void requireEnglishNumbers(Locale locale) {
        if (locale == null) return;
        switch (locale.toString()) {
            case "", "en", "en_US", "en_GB", "en_CA": return;
            default: throw Machine.unsupported("the formats of the locale " + locale);
        }
    }

    public static String currencySymbol(Locale locale) {
        String country = locale.getCountry();
        return country.isEmpty() ? "\u00a4" : country.equals("GB") ? "\u00a3" : "$";
    }

    public static void requireAmericanDates(Locale locale) {
        if (!locale.equals(Locale.US) && !locale.equals(Locale.ENGLISH))
            throw Machine.unsupported("the dates of the locale " + locale);
    }
}
