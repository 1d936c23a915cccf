namespace StardewBench.TestHost;

/// <summary>Misbehaviour that a test asks for through the environment. docs/mod.md lists the variables.</summary>
internal sealed class Trouble
{
    private readonly string? markers = Launch.Text("TEST_HOST_MARKERS");
    private readonly HashSet<string> spent = new();
    private readonly Dictionary<string, int?> due =
        new[] { "HANG", "EXIT", "CUTSCENE", "UNRIG", "QUIT" }.ToDictionary(kind => kind, kind => Launch.Number($"TEST_HOST_{kind}_AT"));
    private readonly string? throwIn = Launch.Text("TEST_HOST_THROW_IN");

    public Func<long> CommandsBegun { get; set; } = () => 0;

    public bool DoorsLocked { get; } = Launch.Text("TEST_HOST_LOCKED") is not null;

    public bool EventsUnheld { get; } = Launch.Text("TEST_HOST_EVENTS") is not null;

    /// <summary>True once: on the first tick from the given command on.</summary>
    public bool Strikes(string kind) => CommandsBegun() >= due[kind] && Claim(kind);

    /// <summary>Throws once, if this is the named call and a command has begun.</summary>
    public void MayThrow(string call)
    {
        if (call == throwIn && CommandsBegun() > 0 && Claim("THROW")) throw new InvalidOperationException($"The test host was told to throw in {call}.");
    }

    /// <summary>With a markers folder, only the first of the processes that share it has each kind of trouble.</summary>
    private bool Claim(string kind)
    {
        if (!spent.Add(kind)) return false;
        if (markers is null) return true;
        string marker = Path.Combine(Directory.CreateDirectory(markers).FullName, kind.ToLowerInvariant());
        try
        {
            File.Open(marker, FileMode.CreateNew).Dispose();
            return true;
        }
        catch (IOException) when (File.Exists(marker))
        {
            return false;
        }
    }
}
