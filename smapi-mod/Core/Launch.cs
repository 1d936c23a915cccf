using System.Diagnostics;
using System.Globalization;

namespace StardewBench.Core;

/// <summary>What the process that started this one asks of it, through the environment.</summary>
/// <param name="ByOwner">A person started the game, so it can be attached to but never driven.</param>
public sealed record Launch(string Pipe, string? Saves, int Speed, int? Parent, bool ByOwner)
{
    private static string UsualAttachPipe => OperatingSystem.IsWindows()
        ? $@"\\.\pipe\stardew-bench-{Environment.UserName}"
        : Path.Combine(Environment.GetFolderPath(Environment.SpecialFolder.UserProfile), ".stardew-bench", "attach.sock");

    public static Launch FromEnvironment() =>
        Text("STARDEW_BENCH_PIPE") is { } pipe
            ? new(pipe, Text("STARDEW_BENCH_SAVES"), Number("STARDEW_BENCH_SPEED") ?? 1, Number("STARDEW_BENCH_PARENT"), ByOwner: false)
            : new(Text("STARDEW_BENCH_ATTACH") ?? UsualAttachPipe, Saves: null, Speed: 1, Parent: null, ByOwner: true);

    public static string? Text(string variable) => Environment.GetEnvironmentVariable(variable) is { Length: > 0 } text ? text : null;

    public static int? Number(string variable) => Text(variable) switch
    {
        null => null,
        var text when int.TryParse(text, NumberStyles.None, CultureInfo.InvariantCulture, out int number) && number > 0 => number,
        var text => throw new FormatException($"{variable} must be a whole number above 0, not \"{text}\"."),
    };

    /// <summary>Ends this process once the parent has gone, from a thread of its own, since the game's may be hung.</summary>
    public void EndWithParent()
    {
        if (Parent is not { } pid) return;
        new Thread(() =>
        {
            while (IsRunning(pid)) Thread.Sleep(250);
            // An orderly exit would run the game's own handlers, which may wait on the hung thread.
            Process.GetCurrentProcess().Kill();
        })
        { IsBackground = true, Name = "stardew-bench parent watch" }.Start();
    }

    private static bool IsRunning(int pid)
    {
        try
        {
            using var process = Process.GetProcessById(pid);
            return true;
        }
        catch (ArgumentException)
        {
            return false;
        }
    }
}
