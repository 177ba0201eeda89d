import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.DecimalFormat;

public class FormatBigNumbers {
    public static void main(String[] args) {
        System.out.println(String.format("%,d %x %,.2f", new BigInteger("123456789012345678901234567890"),
                BigInteger.valueOf(-255), new BigDecimal("1234.565")));
        System.out.println(new DecimalFormat("#,##0.00").format(new BigDecimal("1234.565")));
    }
}
