static String puzzle(String number) {
    if (number == null || number.length() != 16) return "not 16 digits";
    if (number.charAt(0) != '4') return "unknown issuer";
    int sum = 0;
    for (int index = 0; index < 16; index++) {
        int digit = number.charAt(index) - '0';
        if (digit < 0 || digit > 9) return "not a digit";
        // Every other digit is doubled, and the digits of that are added up.
        if (index % 2 == 0) digit = digit * 2 % 10 + digit / 5;
        sum += digit;
    }
    return sum % 10 == 0 ? "valid" : "wrong check digit";
}
