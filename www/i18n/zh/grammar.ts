export const parity = (number = 0): string => (number % 2 ? "奇数" : "偶数");
