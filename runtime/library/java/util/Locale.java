package java.util;

import assay.LocaleRules;
import assay.Machine;
import java.io.Serializable;

public final class Locale implements Cloneable, Serializable {
    public static final Locale ROOT = new Locale("");
    public static final Locale ENGLISH = new Locale("en");
    public static final Locale FRENCH = new Locale("fr");
    public static final Locale GERMAN = new Locale("de");
    public static final Locale ITALIAN = new Locale("it");
    public static final Locale US = new Locale("en", "US");
    public static final Locale UK = new Locale("en", "GB");
    public static final Locale CANADA = new Locale("en", "CA");
    public static final Locale FRANCE = new Locale("fr", "FR");
    public static final Locale GERMANY = new Locale("de", "DE");
    public static final Locale ITALY = new Locale("it", "IT");
    public static final Locale JAPAN = new Locale("ja", "JP");
    public static final Locale CHINA = new Locale("zh", "CN");

    private static Locale defaultLocale = US;

    private final String language;
    private final String country;

    public Locale(String language) { this(language, ""); }

    public Locale(String language, String country) {
        this.language = language.toLowerCase();
        this.country = country.toUpperCase();
    }

    public Locale(String language, String country, String variant) {
        this(language, country);
        if (!variant.isEmpty()) throw Machine.unsupported("a locale with a variant");
    }

    public static Locale of(String language) { return of(language, ""); }

    public static Locale of(String language, String country) { return of(language, country, ""); }

    public static Locale of(String language, String country, String variant) {
        return new Locale(language, country, variant);
    }

    /**
     * Takes a language and a region. A tag ends before its first ill-formed part, as "en_US" does at once.
     */
    public static Locale forLanguageTag(String tag) {
        String[] parts = tag.split("-", -1);
        if (parts[0].length() > 1 && !parts[0].matches("[a-zA-Z]{2,8}") || tag.isEmpty()) return ROOT;
        if (!tag.matches("[a-zA-Z]{2,8}(-([a-zA-Z]{2}|[0-9]{3}))?") || parts[0].matches("(?i)iw|ji|in"))
            throw Machine.unsupported("the language tag " + tag);
        return of(parts[0].equalsIgnoreCase("und") ? "" : parts[0], parts.length > 1 ? parts[1] : "");
    }

    public String toLanguageTag() {
        String tag = (language.isEmpty() ? "und" : language) + (country.isEmpty() ? "" : "-" + country);
        if (!forLanguageTag(tag).equals(this)) throw Machine.unsupported("the tag of the locale " + this);
        return tag;
    }

    public static Locale getDefault() { return defaultLocale; }

    /** Refusing other locales here lets formatting ignore the default. */
    public static void setDefault(Locale locale) {
        LocaleRules.requireEnglishNumbers(Objects.requireNonNull(locale, "Can't set default locale to NULL"));
        defaultLocale = locale;
    }

    public String getLanguage() { return language; }

    public String getCountry() { return country; }

    public final String toString() { return country.isEmpty() ? language : language + '_' + country; }

    public boolean equals(Object other) {
        return other instanceof Locale && toString().equals(other.toString());
    }

    public int hashCode() { return language.concat(country).toLowerCase().hashCode(); }

    public Object clone() { return Machine.copyOf(this); }
}
