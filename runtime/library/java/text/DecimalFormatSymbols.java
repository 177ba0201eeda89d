package java.text;

import assay.LocaleRules;
import assay.Machine;
import java.io.Serializable;
import java.util.Locale;

public class DecimalFormatSymbols implements Cloneable, Serializable {
    private char decimalSeparator = '.';
    private char groupingSeparator = ',';
    private char minusSign = '-';
    private String currencySymbol;

    public DecimalFormatSymbols() { this(Locale.getDefault()); }

    public DecimalFormatSymbols(Locale locale) {
        LocaleRules.requireEnglishNumbers(locale);
        currencySymbol = LocaleRules.currencySymbol(locale);
    }

    public static final DecimalFormatSymbols getInstance() { return new DecimalFormatSymbols(); }

    public static final DecimalFormatSymbols getInstance(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }

    public char getDecimalSeparator() { return decimalSeparator; }

    public void setDecimalSeparator(char separator) { decimalSeparator = separator; }

    public char getGroupingSeparator() { return groupingSeparator; }

    public void setGroupingSeparator(char separator) { groupingSeparator = separator; }

    public char getMinusSign() { return minusSign; }

    public void setMinusSign(char sign) { minusSign = sign; }

    public String getCurrencySymbol() { return currencySymbol; }

    public void setCurrencySymbol(String symbol) { currencySymbol = symbol; }

    DecimalFormatSymbols copy() {
        DecimalFormatSymbols copy = new DecimalFormatSymbols();
        copy.decimalSeparator = decimalSeparator;
        copy.groupingSeparator = groupingSeparator;
        copy.minusSign = minusSign;
        copy.currencySymbol = currencySymbol;
        return copy;
    }

    public Object clone() { return Machine.copyOf(this); }
}
