import type { sentences as english } from '../en/sentences.js';

const same = 'Bu hiçbir şeyi değiştirmez:';
const parting = 'Okumalar {row} numaralı satırda ayrılıyor';

export const sentences: Record<keyof typeof english, string> = {
  'word.vertexRows': 'vertex’ler',
  'word.rows': 'satırlar',

  NO_MESH: 'Burada çizilecek bir mesh yok.',
  NO_POSITION: '{at} içinde POSITION olmadığı için çizilecek bir şey yok.',
  NO_INDICES: 'Bu primitive’de index yok; bu yüzden index bekleyen bir loader hiçbir şey çizmez.',
  NO_ROWS: 'Hiç satır okunmadığı için çizilecek bir şey yok.',
  NOT_FINITE: '{all} vertex’ten {some} tanesi NaN veya sonsuz.',
  VERTICES_ABSENT: '{all} vertex’ten {some} tanesi buffer’ın dışında kalıyor.',
  INDICES_ABSENT: '{some} index buffer’ın dışında kalıyor.',
  INDICES_OUT_OF_RANGE: '{all} index’ten {some} tanesi hiçbir vertex’i göstermiyor.',
  HIDDEN_NODES: 'KHR_node_visibility bazı node’ları gizliyor.',
  SKIN_ABSENT: 'Skin verisi yarım kalmış; bu yüzden skin olmadan çiziliyor.',
  UNPLACED: '{all} instance’tan {some} tanesinin dönüşümü sıfır, NaN veya sonsuz.',
  'TOO_SMALL.origin': 'Tüm vertex’ler orijine en fazla {within} uzaklıkta.',
  'TOO_SMALL.point': 'Tüm vertex’ler tek bir noktaya en fazla {within} uzaklıkta.',
  'TOO_SMALL.same': 'Tüm vertex’ler aynı noktada.',
  TOO_FAR:
    'Vertex’lerin çoğu görüş alanının dışında: kadrajın yarıçapı {radius}, uzaklıkları ise {reach} değerine varıyor.',
  SHOWN_AS_POINTS: 'Görülecek üçgen veya çizgi kalmadığı için vertex’ler nokta olarak gösteriliyor.',
  SAMPLED: 'GPU’yu yormamak için {all} üçgenden {some} tanesi gösteriliyor.',
  'SAMPLED.other': 'GPU’yu yormamak için {all} çizgi veya noktadan {some} tanesi gösteriliyor.',
  LEFT_OUT: '{all} primitive’den {some} tanesi gösteriliyor: sahne, tamamı gösterilemeyecek kadar büyük.',
  NOTHING_IN_VIEW:
    'Buradan bir şey görünmüyor: model görüş alanının dışında, tam yandan görülüyor veya çok ince. Kamerayı çevirin ya da Noktalar’ı deneyin.',
  'NOTHING_IN_VIEW.culled': 'Buradan bir şey görünmüyor. Arka yüzler eleniyor: ön yüzü bulmak için kamerayı çevirin.',
  NO_TEXTURE: 'Temel renk dokusunun okunabilir bir görseli yok; yerine dama deseni gösteriliyor.',
  'NO_TEXTURE.IO_ERROR': '{name} görseli eksik; yerine dama deseni gösteriliyor. Görseli buraya bırakabilirsiniz.',
  'NO_TEXTURE.IMAGE_UNDECODABLE':
    'images[{image}], KTX2 veya tarayıcının çözemediği başka bir biçimde; yerine dama deseni gösteriliyor.',
  'NO_WEBGL.missing': 'Bu tarayıcıda WebGL2 olmadığı için görüntü yok. Aşağıdaki paneller yine de çalışır.',
  'NO_WEBGL.lost': 'Grafik bağlamı kayboldu. Yeniden oluşturuluyor…',
  WORKER_DIED: 'Okuyucu beklenmedik biçimde durdu ve yeniden başlatıldı. Bellek yetmemiş olabilir.',
  'hint.stillLacking': 'Açık olan model şunu bekliyor: {lacking}.',

  STRIDE: 'Her adımda {yours} bayt ilerliyorsunuz, oysa {noun:word} {declared} bayt aralıklı.',
  COMPONENT_TYPE: 'Her {yours} için {yourSize} bayt alıyorsunuz, oysa dosyada {declaredSize} baytlık {declared} var.',
  'COMPONENT_TYPE.drifts':
    'Her {yours} için {yourSize} bayt alıyorsunuz, oysa dosyada {declaredSize} baytlık {declared} var; bu yüzden {declaredStride} yerine {yourStride} bayt ilerliyorsunuz.',
  'COMPONENT_TYPE.sameSize':
    'Doğru baytları alıyorsunuz, ancak her {declared} değerinin bitlerini {yours} olarak okuyorsunuz.',
  'OFFSET.late': '{bytes} bayt ileriden başlıyorsunuz.',
  'OFFSET.early': '{bytes} bayt geriden başlıyorsunuz.',
  TYPE: 'Her satırdan {yours} bileşen okuyorsunuz, oysa satırda {declared} bileşen var.',
  'TYPE.drifts':
    'Satır başına {declared} yerine {yours} bileşen okuyorsunuz; bu yüzden {declaredStride} yerine {yourStride} bayt ilerliyorsunuz.',
  'TYPE.shape': 'Her satırı {yours} olarak diziyorsunuz, oysa dosyada {declared} var.',
  'NORMALIZED.on': 'Her değeri {divisor} ile bölüyorsunuz, oysa dosyada düz tam sayılar saklanıyor.',
  'NORMALIZED.floats': 'Her değeri {divisor} ile bölüyorsunuz, oysa dosyada bölünmesi gerekmeyen float’lar saklanıyor.',
  'NORMALIZED.off': 'Tam sayıları bölmeden alıyorsunuz, oysa saklanan her sayı {divisor} ile bölünmelidir.',

  'LANDING.period': `${parting} ve her {period} satırdan yalnızca biri gerçek bir satıra denk geliyor;`,
  'LANDING.some': `${parting} ve okuduğunuz {all} satırdan {some} tanesi gerçek bir satıra denk geliyor;`,
  'LANDING.never': `${parting} ve hiçbir satır gerçek bir satıra denk gelmiyor;`,
  'LANDING.always': `${parting}: okuduğunuz her satır gerçek bir satırın başına denk geliyor, ancak her {every} satırdan yalnızca birini alıyorsunuz.`,
  'SHIFTED.later': 'Bu tam {rows} satır eder; her satır, {rows} satır sonrakinin değerlerini alıyor.',
  'SHIFTED.earlier': 'Bu tam {rows} satır eder; her satır, {rows} satır öncekinin değerlerini alıyor.',
  'hint.strays': 'satırlarınıza {others} karışıyor.',
  'hint.torn': 'kayan satırlar arasında sayıları ortasından bölenler var.',
  'hint.shuffled': 'kayan satırlarda doğru sayılar yanlış bileşenlere düşüyor.',
  CHANGED: '{row} numaralı satırdan itibaren, {all} satırdan {some} tanesi değişiyor.',
  'CHANGED.all': 'Her satır değişiyor.',
  EXTRA: 'Gerçek satırlar bozulmuyor; ardından {some} satır daha geliyor.',
  'hint.alsoStrays': 'Okumanıza ayrıca {others} karışıyor.',
  FALLS_OFF: '{some} satır buffer’ın sonundan taşıyor.',
  'FALLS_OFF.outside': '{some} satır buffer’ın dışında kalıyor.',
  'FALLS_OFF.decoded': '{some} satır çözülmüş baytların dışında kalıyor.',
  'FALLS_OFF.sparse': 'Sparse değerleriyle birlikte {some} satır verinin dışında kalıyor.',

  UNCHANGED: `${same} okuduğunuz baytlar rastlantı eseri aynı değerleri veriyor.`,
  'UNCHANGED.declared': `${same} dosyanın bildirdiği kural zaten bu.`,
  'UNCHANGED.zeros': `${same} accessor’ın bufferView’u olmadığı için değerler her kuralda sıfırdır.`,
  'UNCHANGED.noBase': `${same} accessor’ın bufferView’u yok; sparse değerlerinin yeri ise ayrıdır.`,
  'UNCHANGED.extraComponents':
    'Bu, gerçek bileşenlerin hiçbirini değiştirmez: stride satırları yerinde tutuyor, siz yalnızca her satırdan daha fazlasını okuyorsunuz.',
  'UNCHANGED.moreComponents':
    'Bu, gerçek bileşenlerin hiçbirini değiştirmez; yalnızca her satırdan daha fazlasını okuyorsunuz.',
  'UNCHANGED.smallValues': `${same} bu değerler rastlantı eseri iki türde de aynı okunuyor.`,
  'UNCHANGED.oneRow': `${same} tek satır varken hiç adım atılmaz.`,
  'UNCHANGED.noRows': `${same} iki kural da hiç satır bulamıyor.`,
  'UNCHANGED.floats': `${same} normalized yalnızca tam sayılara uygulanır.`,
  ELSEWHERE: 'Bu yalnızca seçim için geçerli; kural değişiklikleri başka yerlere de uygulanıyor.',
};
