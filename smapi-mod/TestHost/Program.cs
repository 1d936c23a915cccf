using System.Diagnostics;
using StardewBench.TestHost;

// Stands in for the StardewModdingAPI executable, whose arguments it ignores.
Engine engine;
try
{
    var launch = Launch.FromEnvironment();
    // Unlike a person's game, it never outlives the test that started it.
    (launch with { Parent = Launch.Number("STARDEW_BENCH_PARENT") }).EndWithParent();
    var trouble = new Trouble();
    string? loaded = launch.ByOwner && Launch.Text("TEST_HOST_LOADED") is { } folder ? Path.TrimEndingDirectorySeparator(Path.GetFullPath(folder)) : null;
    var game = new FakeGame(Path.GetDirectoryName(loaded) ?? Launch.Text("TEST_HOST_SAVES") ?? launch.Saves ?? "", trouble);
    if (loaded is not null) game.LoadAsOwner(Path.GetFileName(loaded));
    engine = new Engine(game, launch, Launch.Number("TEST_HOST_VERSION") ?? Wire.Version);
    trouble.CommandsBegun = () => engine.CommandsBegun;
    game.Log($"The test host is listening on {launch.Pipe}. It is not the game.");
}
catch (Exception error) when (error is FormatException or IOException)
{
    Console.Error.WriteLine(error.Message);
    return 2;
}

var frame = TimeSpan.FromSeconds(1.0 / 60);
for (var clock = Stopwatch.StartNew(); ; clock.Restart())
{
    engine.Frame();
    TimeSpan left = frame - clock.Elapsed;
    if (engine.IsLive && left > TimeSpan.Zero) Thread.Sleep(left);
}
