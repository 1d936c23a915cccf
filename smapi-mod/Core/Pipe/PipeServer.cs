using System.Collections.Concurrent;
using System.IO.Pipes;
using System.Text.RegularExpressions;

namespace StardewBench.Core;

/// <summary>A request as it arrived. The bytes are null if it was over the size limit.</summary>
internal sealed record Line(Connection From, byte[]? Bytes);

/// <summary>Listens for one client at a time; a newer one takes over with its first line. Its threads only queue lines, and never touch the game.</summary>
internal sealed class PipeServer : IDisposable
{
    private readonly BlockingCollection<Line> lines = new();
    private readonly CancellationTokenSource stopping = new();
    private readonly string name;
    private readonly Action<string> log;
    private Connection? current;

    public PipeServer(string path, bool ifVacant, Action<string> log)
    {
        // .NET adds the prefix itself on Windows, and elsewhere takes an absolute path as the socket's.
        name = OperatingSystem.IsWindows() ? Regex.Replace(path, @"^[\\/]{2}[.?][\\/]pipe[\\/]", "") : Path.GetFullPath(path);
        this.log = log;
        if (ifVacant) RequireVacancy(path);
        NamedPipeServerStream first = Open();
        _ = Task.Run(() => Listen(first));
    }

    /// <summary>The next request of a client that is still there, or null if none comes in time.</summary>
    public Line? Take(TimeSpan wait) => lines.TryTake(out Line? line, wait) && line.From.IsOpen ? line : null;

    public void Dispose() => stopping.Cancel();

    /// <summary>.NET would replace whatever is at the path, or on Windows share the name. Only a dead socket may go.</summary>
    private void RequireVacancy(string path)
    {
        if (!OperatingSystem.IsWindows())
        {
            Directory.CreateDirectory(Path.GetDirectoryName(name) ?? name);
            if (!File.Exists(name)) return;
            if (new FileInfo(name).Length > 0) throw new IOException($"{path} is a file, not a socket.");
        }
        try
        {
            using var knock = new NamedPipeClientStream(".", name, PipeDirection.InOut);
            knock.Connect(100);
        }
        catch (TimeoutException)
        {
            return;
        }
        throw new IOException($"Another game is already listening at {path}.");
    }

    /// <summary>A connection that says nothing, such as another game's knock, displaces nobody.</summary>
    private void Deliver(Line line)
    {
        lock (lines)
        {
            if (!line.From.IsOpen) return;
            if (current != line.From) current?.Close();
            current = line.From;
            lines.Add(line);
        }
    }

    private NamedPipeServerStream Open() => new(
        name,
        PipeDirection.InOut,
        NamedPipeServerStream.MaxAllowedServerInstances,
        PipeTransmissionMode.Byte,
        PipeOptions.Asynchronous | PipeOptions.CurrentUserOnly);

    private async Task Listen(NamedPipeServerStream waiting)
    {
        try
        {
            while (true)
            {
                bool connected = await Accept(waiting);
                // The pipe vanishes with its last stream, so the next is opened before this one can close.
                NamedPipeServerStream stream = waiting;
                waiting = Open();
                if (connected) _ = new Connection(stream, Deliver);
                else await stream.DisposeAsync();
            }
        }
        catch (Exception error)
        {
            if (!stopping.IsCancellationRequested) log($"The pipe stopped listening: {error}");
            current?.Close();
            await waiting.DisposeAsync();
        }
    }

    private async Task<bool> Accept(NamedPipeServerStream stream)
    {
        try
        {
            await stream.WaitForConnectionAsync(stopping.Token);
            return true;
        }
        catch (Exception error) when (error is UnauthorizedAccessException or IOException)
        {
            log($"A connection was turned away: {error.Message}");
            return false;
        }
    }
}
