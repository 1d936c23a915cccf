namespace StardewBench.TestHost;

/// <summary>Like the game's dialogue box, it ignores clicks while it opens, and takes a moment to close.</summary>
internal sealed class FakeMenu : IMenu
{
    private const int Delay = 10;

    private readonly Queue<string> pages;
    private readonly IReadOnlyList<string> choices;
    private int delay = Delay;
    private bool closing;

    public FakeMenu(IEnumerable<string> pages, params string[] choices) => (this.pages, this.choices) = (new(pages), choices);

    public MenuKind Kind { get; init; } = MenuKind.Dialogue;

    /// <summary>Runs as it closes, which is when a letter hands over its item.</summary>
    public Action? OnClosed { get; init; }

    /// <summary>Runs as it closes, if it closes by a choice.</summary>
    public Action<int>? OnChosen { get; init; }

    /// <summary>A shop's, which a purchase can change.</summary>
    public Func<Offer[]>? Offers { get; init; }

    /// <summary>For a show on the television.</summary>
    public string? Channel { get; init; }

    public int? Chosen { get; private set; }

    public bool Ready => delay == 0;

    public bool Closed => closing && delay == 0;

    private bool IsQuestion => Kind == MenuKind.Dialogue && choices.Count > 0;

    public void Tick() => delay = Math.Max(0, delay - 1);

    public Menu Read() => new(IsQuestion ? MenuKind.Question : Kind, pages.Peek(), choices, Offers?.Invoke());

    public void Choose(int index)
    {
        if (Ready) (closing, delay, Chosen) = (true, Delay, index);
    }

    public void Proceed()
    {
        if (!Ready || IsQuestion) return;
        delay = Delay;
        if (pages.Count > 1) pages.Dequeue();
        else closing = true;
    }
}
