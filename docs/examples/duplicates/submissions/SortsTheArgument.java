import java.util.*;

public class Duplicates {
    public static boolean hasDuplicate(int[] nums) {
        Arrays.sort(nums);
        for (int i = 0; i + 1 < nums.length; i++) {
            if (nums[i] == nums[i + 1]) return true;
        }
        return false;
    }
}
