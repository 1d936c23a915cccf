using StardewBench.TestHost;

// Stands in for the StardewModdingAPI executable, whose arguments it ignores.
if (args.Contains("--describe"))
{
    Console.OpenStandardOutput().Write(Wire.Encode(Shapes.Describe()));
    return 0;
}

Launch launch;
try
{
    launch = Launch.FromEnvironment() ?? throw new FormatException("STARDEW_BENCH_PIPE is not set, so there is nothing to serve.");
}
catch (FormatException error)
{
    Console.Error.WriteLine(error.Message);
    return 2;
}

launch.EndWithParent();
var trouble = new Trouble();
var game = new FakeGame(Launch.Text("TEST_HOST_SAVES") ?? launch.Saves ?? "", trouble);
using var engine = new Engine(game, launch, Launch.Number("TEST_HOST_VERSION") ?? Wire.Version);
trouble.CommandsBegun = () => engine.CommandsBegun;
game.Log($"The test host is listening on {launch.Pipe}. It is not the game.");
while (true) engine.Frame();
