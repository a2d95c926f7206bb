// Outlines for a cell of 100 by 100 around the origin, facing up.

/** @type {(x: number, y: number, radius: number) => string} */
const circle = (x, y, radius) =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 1 0 ${2 * radius}a${radius} ${radius} 0 1 1 0 ${-2 * radius}Z`;

export const SHAPES = {
  shark: new Path2D(
    "M0-45C10-43 17-31 18-16Q31-8 35 8Q26 2 17 2C15 15 9 25 3 31Q12 36 15 46Q6 42 0 39" +
      "Q-6 42-15 46Q-12 36-3 31C-9 25-15 15-17 2Q-26 2-35 8Q-31-8-18-16C-17-31-10-43 0-45Z",
  ),
  sharkEyes: new Path2D(`${circle(-8, -30, 2)} ${circle(8, -30, 2)}`),
  /** Where fins would blur, a drop shows the facing and leaves room for three digits. */
  smallShark: new Path2D("M0-54L29-23A37 37 0 1 1-29-23Z"),
  disc: new Path2D(circle(0, 0, 39)),
  fin: new Path2D(
    "M-19 12C-15-7-3-20 14-24C8-12 9 1 18 12Q9 16 0 12Q-9 8-19 12Z" +
      "M-26 19Q-13 11 0 17T26 16V20Q13 27 0 21T-26 23Z",
  ),
  fish: new Path2D(
    "M0-29C13-25 21-13 21-1C21 10 13 20 4 25L15 39Q0 34-15 39L-4 25C-13 20-21 10-21-1C-21-13-13-25 0-29Z",
  ),
  heading: new Path2D("M0-46L6.5-33 0-36-6.5-33Z"),
  hourglass: new Path2D("M-30-38H30L4 0 30 38H-30L-4 0Z"),
  frame: new Path2D("M-35-46H35Q46-46 46-35V35Q46 46 35 46H-35Q-46 46-46 35V-35Q-46-46-35-46Z"),
  badge: new Path2D(circle(0, 0, 50)),
  cross: new Path2D("M-28-17-17-28 0-11 17-28 28-17 11 0 28 17 17 28 0 11-17 28-28 17-11 0Z"),
  ring: new Path2D(circle(0, 0, 46)),
  burst: new Path2D(
    "M-50-50L-17-41 0-53 17-41 50-50 41-17 53 0 41 17 50 50 17 41 0 53-17 41-50 50-41 17-53 0-41-17Z",
  ),
};
