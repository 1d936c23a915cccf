namespace StardewBench.Core;

/// <summary>The clock that machines keep. It runs with the day's from 6am to 2am, and counts 400 minutes for the four hours after.</summary>
public static class Machines
{
    private const int WakingMinutes = 1200;
    private const int MinutesPerDay = 1600;
    private const int Dawn = 6 * 60;

    public static readonly Machine Empty = new(MachineStatus.Empty);

    public static int MinutesUntilMorning(int time) => MinutesPerDay - SinceDawn(time);

    /// <summary>A machine is looked at only when the clock steps, so what is left is rounded up to a step.</summary>
    public static Due DueAfter(int minutes, int daysPlayed, int time)
    {
        (int days, int minute) = Math.DivRem(SinceDawn(time) + (Math.Max(1, minutes) + 9) / 10 * 10, MinutesPerDay);
        return minute >= WakingMinutes ? new(daysPlayed + days + 1, 600) : new(daysPlayed + days, (Dawn + minute) / 60 * 100 + minute % 60);
    }

    private static int SinceDawn(int time) => time / 100 * 60 + time % 100 - Dawn;
}
